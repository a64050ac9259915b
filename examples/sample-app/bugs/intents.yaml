events:
  - intent: {component: com.example.pantry.ShoppingActivity, action: android.intent.action.VIEW, data: "pantry://buy"}
