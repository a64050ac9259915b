events:
  - menu
  - tap: {text: Plan meals}
  - tap: {text: "Nobody, we are away"}
  - tap: {id: button1}
