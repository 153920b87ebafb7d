(comment) @ignore
[(identifier) (type_identifier)] @name
(field_identifier) @label
[(interpreted_string_literal) (raw_string_literal)] @text
[(block) (statement_list) (field_declaration_list)] @block
[(parameter_list) (argument_list)] @list
[(parenthesized_expression) (unary_expression operator: ["&" "*"])] @group
[(package_clause) (import_declaration)] @import

[(const_declaration) (var_declaration) (type_declaration)] @declaration
(type_spec name: (_) @class.name type: (_) @class.body) @class
(struct_type) @block
(function_declaration name: (_) @function.name parameters: (_) @function.parameters body: (_) @function.body) @function
(method_declaration
  receiver: (_ (_ name: (_)? @function.this type: [(type_identifier) @function.owner (pointer_type (_) @function.owner)]))
  name: (_) @function.name parameters: (_) @function.parameters body: (_) @function.body) @function
(func_literal parameters: (_) @lambda.parameters body: (_) @lambda.body) @lambda
(function_declaration parameters: (_ (_ name: (_) @binding)))
(method_declaration parameters: (_ (_ name: (_) @binding)))
(func_literal parameters: (_ (_ name: (_) @binding)))
(keyed_element key: (_ (identifier) @label))

(short_var_declaration left: (_) @variable.name right: (_) @variable.value) @variable
(var_spec name: (_) @variable.name value: (_)? @variable.value) @variable
(const_spec name: (_) @variable.name value: (_)? @variable.value) @variable
(field_declaration name: (_) @variable.name) @variable
(assignment_statement left: (_) @assignment.target right: (_) @assignment.value) @assignment
(inc_statement (_) @assignment.target) @assignment
(dec_statement (_) @assignment.target) @assignment

(if_statement initializer: (_)? @if.condition condition: (_) @if.condition consequence: (_) @if.then alternative: (_)? @if.else) @if
(expression_switch_statement [initializer: (_) value: (_)] @switch.subject) @switch
(expression_switch_statement [(expression_case) (default_case)] @switch.case @case) @switch
(expression_case value: (_ (_) @case.label) @group) @case
(for_statement body: (_) @loop.body) @loop
(range_clause left: (_) @binding)
(return_statement) @return
(continue_statement) @continue
(break_statement) @exit

(unary_expression operator: "!") @not
(binary_expression) @operator
(selector_expression) @member
(call_expression function: (_) @call.callee arguments: (_) @call.arguments) @call
