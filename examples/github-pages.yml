# Publishes the levels in levels/ as a Mazework site. Copy this to .github/workflows/, set the
# repository variable MAZEWORK to the teachers' wheel's URL or Mazework's git+https URL, and under
# Settings > Pages choose "GitHub Actions".
name: Mazework site
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "$MAZEWORK"
        env:
          MAZEWORK: ${{ vars.MAZEWORK }}
      - run: mazework site _site --levels levels
      - uses: actions/upload-pages-artifact@v3
      - id: deploy
        uses: actions/deploy-pages@v4
