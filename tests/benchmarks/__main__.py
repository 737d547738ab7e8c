import importlib
import pkgutil
import sys
from pathlib import Path

modules = pkgutil.iter_modules([str(Path(__file__).parent)])
names = [module.name for module in modules if module.name not in ("__main__", "report")]
if unknown := set(sys.argv[1:]) - set(names):
    sys.exit(f"No benchmark called {', '.join(unknown)}. There are: {', '.join(names)}.")
for name in sys.argv[1:] or names:
    benchmark = importlib.import_module(f"benchmarks.{name}")
    print(f"\n== {name}: {benchmark.__doc__}", flush=True)
    benchmark.main()
