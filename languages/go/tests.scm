((function_declaration name: (_) @name parameters: (_) @_parameters) @test
  (#match? @name "^(Test|Fuzz)") (#match? @_parameters "testing\\.[TF]\\b"))

((statement_list . (expression_statement (call_expression function: (selector_expression field: (_) @skipped))))
  (#match? @skipped "^Skip(f|Now)?$"))

((call_expression function: (_) @assertion)
  (#match? @assertion "^(\\w\\.(Error|Fatal|Fail)|assert|require\\.|approvals\\.|Expect)"))
