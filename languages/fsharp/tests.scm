((declaration_expression (attributes) @_marks . (function_or_value_defn (function_declaration_left (identifier) @name)) @test)
  (#match? @_marks "\\b(Fact|Theory|Test|TestCase|TestMethod|Property)\\b"))
((member_defn (attributes) @_marks (method_or_prop_defn name: (_ method: (_) @name))) @test
  (#match? @_marks "\\b(Fact|Theory|Test|TestCase|TestMethod|Property)\\b"))
((application_expression . (application_expression . (_) @_word (const) @name)) @test (#match? @_word "^[pf]?test(Case)?$"))

((declaration_expression (attributes) @_marks . (function_or_value_defn) @skipped) (#match? @_marks "\\bSkip\\s*=|\\bIgnore\\b"))
((member_defn (attributes) @_marks) @skipped (#match? @_marks "\\bSkip\\s*=|\\bIgnore\\b"))
((identifier) @skipped (#match? @skipped "^ptest(Case)?$"))

((identifier) @assertion (#match? @assertion "^(Assert|assert|Expect$|should|failwith|Verif)"))
