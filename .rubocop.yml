AllCops:
  NewCops: disable
  SuggestExtensions: false

# Legacy code is tangled on purpose.
Metrics:
  Exclude: ['katas/*/legacy/**/*']
Metrics/BlockLength:
  Exclude: ['katas/*/legacy/**/*']
Style:
  Exclude: ['katas/*/legacy/**/*']
Style/NumericPredicate:
  Exclude: ['katas/*/legacy/**/*']

# A kata's classes are a few lines long, and say what they are.
Style/Documentation:
  Enabled: false
