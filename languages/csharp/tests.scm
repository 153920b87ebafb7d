((method_declaration (attribute_list (attribute name: (_) @_mark)) name: (_) @name) @test
  (#match? @_mark "(^|\\.)(Fact|Theory|Test|TestCase|TestCaseSource|TestMethod|DataTestMethod|Property)$"))

((method_declaration (attribute_list) @_marks) @skipped (#match? @_marks "\\bSkip\\s*=|[\\[,]\\s*Ignore\\b"))
((class_declaration (attribute_list) @_marks) @skipped (#match? @_marks "[\\[,]\\s*Ignore\\b"))

((identifier) @assertion (#match? @assertion "Assert|^(Should|Verify|ExpectedResult$|ExpectedException$)"))
