events:
  - tap: {id: cook}
  - tap: {text: Pancakes}
  - doubleTap: {id: photo}
