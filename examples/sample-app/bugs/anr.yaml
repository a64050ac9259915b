events:
  - menu
  - tap: {text: Find kitchen scales}
