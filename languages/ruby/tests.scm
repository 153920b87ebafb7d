((method name: (_) @name) @test (#match? @name "^test_"))
((call !receiver method: (_) @_word arguments: (argument_list . (string) @name)) @test
  (#match? @_word "^(x?it|x?specify|test)$"))
((call method: (_) @_word block: (_)) @support (#match? @_word "^x?(describe|context)$"))
((class superclass: (_) @_base) @support (#match? @_base "Test"))

((call !receiver method: (_) @_word) @skipped (#match? @_word "^(x(it|specify|describe|context)|skip|pending|omit)$"))
((body_statement (identifier) @skipped) (#any-of? @skipped "skip" "pending" "omit"))

((identifier) @assertion (#match? @assertion "^(assert|refute|must_|wont_|expect$|is_expected$|should|verify|flunk$)"))
