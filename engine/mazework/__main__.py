from mazework.cli import main

raise SystemExit(main())
