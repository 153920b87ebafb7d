[(line_comment) (block_comment) (empty_statement)] @ignore
[(identifier) (type_identifier)] @name
(field_identifier) @label
(self) @this
((identifier) @this (#eq? @this "Self"))
(function_item parameters: (_ (self_parameter) @function.this)) @function
[(string_literal) (raw_string_literal)] @text
(string_content) @template
[(block) (declaration_list) (field_declaration_list) (enum_variant_list) (else_clause)] @block
[(parameters) (closure_parameters) (arguments)] @list
[(parenthesized_expression) (reference_expression) (unary_expression "*")] @group
(reference_expression (mutable_specifier) @group.mark) @group
[(use_declaration) (mod_item !body)] @import
(use_declaration argument: (scoped_identifier name: (_) @import.name)) @import

(struct_item name: (_) @class.name body: (_)? @class.body) @class
(enum_item name: (_) @class.name body: (_) @class.body) @class
(trait_item name: (_) @class.name body: (_) @class.body) @class
(impl_item type: (_) @class.name body: (_) @class.body) @class
(mod_item name: (_) @class.name body: (_) @class.body) @class
(function_item name: (_) @function.name parameters: (_) @function.parameters body: (_) @function.result) @function
(closure_expression parameters: (_) @lambda.parameters body: (_) @lambda.result) @lambda
(parameter pattern: (_) @binding)
(closure_parameters [(identifier) (tuple_pattern) (reference_pattern)] @binding)
(tuple_struct_pattern type: (_) (identifier) @binding)

(let_declaration pattern: (_) @variable.name value: (_)? @variable.value) @variable
(const_item name: (_) @variable.name value: (_)? @variable.value) @variable
(static_item name: (_) @variable.name value: (_)? @variable.value) @variable
(enum_variant name: (_) @variable.name) @variable
(field_declaration name: (_) @variable.name) @variable
(assignment_expression left: (_) @assignment.target right: (_) @assignment.value) @assignment
(compound_assignment_expr left: (_) @assignment.target right: (_) @assignment.value) @assignment

(if_expression condition: (_) @if.condition consequence: (_) @if.then alternative: (_)? @if.else) @if
(match_expression value: (_) @switch.subject body: (_ (match_arm) @switch.case)) @switch
(match_arm pattern: (_) @case.label) @case
(for_expression pattern: (_) @binding body: (_) @loop.body) @loop
(while_expression body: (_) @loop.body) @loop
(loop_expression body: (_) @loop.body) @loop
(return_expression) @return
(continue_expression) @continue
(break_expression) @exit

; A `;` is more than layout, since it drops a value.
((expression_statement (_) @_value ";" @word) (#not-match? @_value "^(return|break|continue)\\b"))

(unary_expression "!") @not
(binary_expression) @operator
[(field_expression) (scoped_identifier)] @member
(call_expression function: (_) @call.callee arguments: (_) @call.arguments) @call
