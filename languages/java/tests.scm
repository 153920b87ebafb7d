((method_declaration (modifiers (_ name: (_) @_mark)) name: (_) @name) @test
  (#match? @_mark "(Test|TestFactory|^Property)$"))

((method_declaration (modifiers (_ name: (_) @_mark))) @skipped (#match? @_mark "(Disabled|Ignore)$"))
((class_declaration (modifiers (_ name: (_) @_mark))) @skipped (#match? @_mark "(Disabled|Ignore)$"))

((method_invocation name: (_) @assertion) (#match? @assertion "^(assert|verify|expect|fail$|then$)"))
((element_value_pair key: (_) @assertion) (#match? @assertion "^expected"))
(assert_statement) @assertion
