events:
  - tap: {id: shop}
  - tap: {id: clear}
  - tap: {id: button1}
  - tap: {id: export}
