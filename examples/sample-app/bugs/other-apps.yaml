events:
  - tap: {id: cook}
  - tap: {text: Pancakes}
  - tap: {id: add_photo}
  - back
