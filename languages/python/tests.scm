((function_definition name: (_) @name) @test (#match? @name "^test"))
((decorated_definition (function_definition name: (_) @name)) @test (#match? @name "^test"))
((class_definition name: (_) @_name) @support (#match? @_name "^Test|Tests?$"))

((decorated_definition (decorator) @_mark) @skipped (#match? @_mark "\\b(skip|xfail|expectedFailure)\\b"))
((call function: (_) @skipped) (#any-of? @skipped "pytest.skip" "self.skipTest"))

(assert_statement) @assertion
((call function: (_) @assertion) (#match? @assertion "(^|\\.)(assert|verify|expect|fail|raises|warns)\\w*$"))
