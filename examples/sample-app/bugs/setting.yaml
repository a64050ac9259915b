events:
  - tap: {id: shop}
  - setting: {name: airplaneMode, value: "on"}
  - setting: {name: airplaneMode, value: "off"}
