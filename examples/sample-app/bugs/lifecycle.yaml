events:
  - tap: {id: cook}
  - tap: {text: Pancakes}
  - killProcess
