events:
  - tap: {id: cook}
  - longPress: {text: Pancakes}
  - tap: {text: Delete}
  - longPress: {text: Lentil soup}
  - tap: {text: Delete}
  - longPress: {text: Tomato pasta}
  - tap: {text: Delete}
