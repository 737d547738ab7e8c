project = "Search, week 1"
extensions = ["mazework.sphinx", "myst_parser"]
