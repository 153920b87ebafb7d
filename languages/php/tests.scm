((method_declaration name: (_) @name) @test (#match? @name "^test"))
((method_declaration (attribute_list) @_marks name: (_) @name) @test (#match? @_marks "\\bTest\\b"))
((comment) @_note . (method_declaration name: (_) @name) @test (#match? @_note "@test\\b"))
((function_call_expression function: (_) @_word arguments: (arguments . (_) @name)) @test (#any-of? @_word "it" "test"))
((class_declaration (base_clause) @_base) @support (#match? @_base "TestCase"))

((name) @skipped (#any-of? @skipped "markTestSkipped" "markTestIncomplete"))
((member_call_expression object: (function_call_expression) name: (_) @_word) @skipped (#any-of? @_word "skip" "todo"))

((name) @assertion (#match? @assertion "^(assert|expect$|expectException|expectOutput|verify|fail$)"))
