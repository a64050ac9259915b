- oracle: crash
  contains: com.example.debug.CrashButton
  reason: The debug menu crashes on purpose, to test crash reporting.
