name: arrival_time
vars:
  watermark: latest
  lookback_days: 0

# Warnings, so that the figure goes on. At work, let them fail.
data_tests:
  +severity: warn
