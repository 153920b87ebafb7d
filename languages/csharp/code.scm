[(comment) (empty_statement) (preproc_region) (preproc_endregion) "#"] @ignore
[(identifier) (implicit_parameter)] @name
"this" @this
[(string_literal) (interpolated_string_expression)] @text
[(block) (declaration_list) (enum_member_declaration_list)] @block
[(parameter_list) (argument_list)] @list
[(parenthesized_expression) (arrow_expression_clause)] @group
(argument name: (_) @label)
[(using_directive) (file_scoped_namespace_declaration)] @import

[(local_declaration_statement) (field_declaration) (variable_declaration)] @declaration
(namespace_declaration name: (_) @import) @block
(class_declaration name: (_) @class.name body: (_)? @class.body) @class
(struct_declaration name: (_) @class.name body: (_)? @class.body) @class
(record_declaration name: (_) @class.name body: (_)? @class.body) @class
(enum_declaration name: (_) @class.name body: (_) @class.body) @class
(interface_declaration name: (_) @class.name body: (_)? @class.body) @class
(method_declaration name: (_) @function.name parameters: (_) @function.parameters
  body: [(block) @function.body (arrow_expression_clause) @function.result]?) @function
(local_function_statement name: (_) @function.name parameters: (_) @function.parameters
  body: [(block) @function.body (arrow_expression_clause) @function.result]) @function
(constructor_declaration name: (_) @function.name parameters: (_) @function.parameters body: (_) @function.body) @function
(property_declaration name: (_) @function.name value: (arrow_expression_clause) @function.result) @function
(lambda_expression parameters: (_) @lambda.parameters body: (_) @lambda.result) @lambda
(parameter name: (_) @binding)
(implicit_parameter) @binding

(enum_member_declaration name: (_) @variable.name value: (_)? @variable.value) @variable
(variable_declarator name: (_) @variable.name) @variable
(variable_declarator "=" (_) @variable.value) @variable
(property_declaration name: (_) @variable.name accessors: (_) value: (_)? @variable.value) @variable
(assignment_expression left: (_) @assignment.target right: (_) @assignment.value) @assignment
(postfix_unary_expression (_) @assignment.target ["++" "--"]) @assignment
(prefix_unary_expression ["++" "--"] (_) @assignment.target) @assignment

(if_statement condition: (_) @if.condition consequence: (_) @if.then alternative: (_)? @if.else) @if
(conditional_expression condition: (_) @if.condition consequence: (_) @if.then alternative: (_) @if.else) @if
(switch_statement value: (_) @switch.subject body: (_ (switch_section) @switch.falling @case)) @switch
(switch_section (_) @case.label ":") @case
(switch_expression . (_) @switch.subject (switch_expression_arm) @switch.case) @switch
(switch_expression_arm (_) @case.label "=>") @case
(foreach_statement left: (_) @binding body: (_) @loop.body) @loop
(for_statement body: (_) @loop.body) @loop
(while_statement body: (_) @loop.body) @loop
(do_statement body: (_) @loop.body) @loop
(return_statement) @return
(continue_statement) @continue
[(break_statement) (throw_statement)] @exit

(prefix_unary_expression "!") @not
(binary_expression) @operator
(member_access_expression) @member
(invocation_expression function: (_) @call.callee arguments: (_) @call.arguments) @call
(object_creation_expression type: (_) @call.callee arguments: (_) @call.arguments) @call
