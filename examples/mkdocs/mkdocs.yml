site_name: Search, week 1
plugins: [mazework]
markdown_extensions: [admonition]
theme:
  name: mkdocs
  highlightjs: false
  user_color_mode_toggle: true
