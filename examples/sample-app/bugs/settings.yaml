events:
  - setting: {name: language, value: de-DE}
  - menu
  - tap: {text: Statistics}
