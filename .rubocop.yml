AllCops:
  NewCops: disable
  SuggestExtensions: false

# A kata's classes are a few lines long, and say what they are.
Style/Documentation:
  Enabled: false
