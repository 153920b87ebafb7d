((call_expression function: (_) @_callee arguments: (arguments . [(string) (template_string)] @name)) @test
  (#match? @_callee "^[xf]?(it|test)(\\.(only|skip|todo|concurrent|failing))*(\\.each\\b[\\s\\S]*)?$"))
((call_expression function: (_) @_callee) @support (#match? @_callee "^[xf]?(describe|suite)\\b"))

((call_expression function: (_) @_callee) @skipped
  (#match? @_callee "^(x(it|test|describe)|(it|test|describe|suite|t|this)\\.(skip|todo))\\b"))
((call_expression arguments: (arguments . (_) . (object (pair key: (_) @_key value: [(true) (string)])) . (_))) @skipped
  (#any-of? @_key "skip" "todo"))

((call_expression function: [(identifier) (member_expression)] @assertion)
  (#match? @assertion "^(t\\.)?(assert|expect|verify|ok$|throws$|(deep|strict|deepStrict)Equal$|equal$)|\\.(should|verify)"))
