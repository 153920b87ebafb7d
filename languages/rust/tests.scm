; An attribute is not within its item, but before it.
((attribute_item) @_mark . [(attribute_item) (line_comment)]* . (function_item name: (_) @name) @test
  (#match? @_mark "^#\\[(\\w+::)*(test|rstest|test_case|quickcheck)\\b"))
((attribute_item) @_mark . [(attribute_item) (line_comment)]* .
  [(mod_item) (function_item) (use_declaration) (impl_item) (struct_item) (const_item)] @support
  (#eq? @_mark "#[cfg(test)]"))

((attribute_item) @_mark . [(attribute_item) (line_comment)]* . (function_item) @skipped
  (#match? @_mark "^#\\[ignore\\b"))
((attribute_item) @_mark . [(attribute_item) (line_comment)]* . (function_item name: (_) @assertion)
  (#match? @_mark "^#\\[should_panic\\b"))

([(identifier) (field_identifier)] @assertion (#match? @assertion "^((debug_|prop_)?assert|panic$|unwrap(_err)?$|expect(_err)?$)"))
