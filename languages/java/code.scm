[(line_comment) (block_comment)] @ignore
[(identifier) (type_identifier)] @name
(this) @this
(string_literal) @text
[(block) (constructor_body) (class_body) (interface_body) (enum_body) (enum_body_declarations)] @block
[(formal_parameters) (inferred_parameters) (argument_list)] @list
(parenthesized_expression) @group
[(package_declaration) (import_declaration)] @import
(import_declaration (scoped_identifier name: (_) @import.name) . ";") @import

[(local_variable_declaration) (field_declaration) (constant_declaration)] @declaration
(class_declaration name: (_) @class.name body: (_) @class.body) @class
(interface_declaration name: (_) @class.name body: (_) @class.body) @class
(enum_declaration name: (_) @class.name body: (_) @class.body) @class
(record_declaration name: (_) @class.name body: (_) @class.body) @class
(method_declaration name: (_) @function.name @label parameters: (_) @function.parameters body: (_)? @function.body) @function
(constructor_declaration name: (_) @function.name parameters: (_) @function.parameters body: (_) @function.body) @function
(lambda_expression parameters: (_) @lambda.parameters body: (block) @lambda.body) @lambda
(lambda_expression parameters: (_) @lambda.parameters body: (expression) @lambda.result) @lambda
(lambda_expression parameters: (identifier) @binding)
(inferred_parameters (identifier) @binding)
(formal_parameter name: (_) @binding)
(catch_formal_parameter name: (_) @binding)
(spread_parameter (variable_declarator) @binding)

(enum_constant name: (_) @variable.name) @variable
(variable_declarator name: (_) @variable.name value: (_)? @variable.value) @variable
(assignment_expression left: (_) @assignment.target right: (_) @assignment.value) @assignment
(update_expression (_) @assignment.target) @assignment

(if_statement condition: (_) @if.condition consequence: (_) @if.then alternative: (_)? @if.else) @if
(ternary_expression condition: (_) @if.condition consequence: (_) @if.then alternative: (_) @if.else) @if
(switch_expression condition: (_) @switch.subject body: (_ (switch_block_statement_group) @switch.falling @case)) @switch
(switch_expression condition: (_) @switch.subject body: (_ (switch_rule) @switch.case @case)) @switch
(switch_block_statement_group (switch_label (_) @case.label)) @case
(switch_rule (switch_label (_) @case.label)) @case
(switch_label) @group
(enhanced_for_statement name: (_) @binding body: (_) @loop.body) @loop
(for_statement body: (_) @loop.body) @loop
(while_statement body: (_) @loop.body) @loop
(do_statement body: (_) @loop.body) @loop
(return_statement) @return
(continue_statement) @continue
[(break_statement) (throw_statement)] @exit

(unary_expression operator: "!") @not
(binary_expression) @operator
[(field_access) (method_reference)] @member
(method_invocation object: (_)? @call.receiver name: (_) @call.callee @label arguments: (_) @call.arguments) @call
(object_creation_expression type: (_) @call.callee arguments: (_) @call.arguments) @call
