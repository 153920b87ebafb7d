[(comment) (php_tag) (empty_statement)] @ignore
[(variable_name) (name)] @name
(argument name: (_) @label)
((variable_name) @this (#eq? @this "$this"))
(relative_scope) @this
[(string) (encapsed_string) (heredoc_body)] @text
[(compound_statement) (colon_block) (declaration_list) (else_clause)] @block
[(formal_parameters) (arguments)] @list
(parenthesized_expression) @group
[(namespace_use_declaration) (namespace_definition !body) (declare_statement) (require_once_expression) (require_expression)] @import
(namespace_use_declaration (namespace_use_clause (qualified_name (name) @import.name .) .)) @import

[(const_declaration) (property_declaration)] @declaration
(class_declaration name: (_) @class.name body: (_) @class.body) @class
(interface_declaration name: (_) @class.name body: (_) @class.body) @class
(trait_declaration name: (_) @class.name body: (_) @class.body) @class
(function_definition name: (_) @function.name @label parameters: (_) @function.parameters body: (_) @function.body) @function
(method_declaration name: (_) @function.name @label parameters: (_) @function.parameters body: (_)? @function.body) @function
(anonymous_function parameters: (_) @lambda.parameters body: (_) @lambda.body) @lambda
(arrow_function parameters: (_) @lambda.parameters body: (_) @lambda.result) @lambda
(formal_parameters (_ name: (_) @binding))

(const_element . (name) @variable.name "=" (_) @variable.value) @variable
(property_element name: (_) @variable.name default_value: (_)? @variable.value) @variable
(assignment_expression left: [(variable_name) (list_literal)] @variable.name right: (_) @variable.value) @variable
(assignment_expression
  left: [(member_access_expression) (subscript_expression) (scoped_property_access_expression)] @assignment.target
  right: (_) @assignment.value) @assignment
(augmented_assignment_expression left: (_) @assignment.target right: (_) @assignment.value) @assignment
(update_expression argument: (_) @assignment.target) @assignment

(if_statement condition: (_) @if.condition body: (_) @if.then) @if
(if_statement alternative: (_) @if.else) @if
(else_if_clause condition: (_) @if.condition body: (_) @if.then) @if
(conditional_expression condition: (_) @if.condition body: (_) @if.then alternative: (_) @if.else) @if
(switch_statement condition: (_) @switch.subject body: (_ [(case_statement) (default_statement)] @switch.falling @case)) @switch
(case_statement value: (_) @case.label) @case
(match_expression condition: (_) @switch.subject
  body: (_ [(match_conditional_expression) (match_default_expression)] @switch.case @case)) @switch
(match_conditional_expression (match_condition_list (_) @case.label) @group) @case
(foreach_statement "as" . (_) @binding body: (_) @loop.body) @loop
(for_statement body: (_) @loop.body) @loop
(while_statement body: (_) @loop.body) @loop
(do_statement body: (_) @loop.body) @loop
(return_statement) @return
(continue_statement) @continue
[(break_statement) (throw_expression)] @exit

(unary_op_expression operator: "!") @not
(binary_expression) @operator
[(member_access_expression) (class_constant_access_expression) (scoped_property_access_expression)] @member
(function_call_expression function: (_) @call.callee arguments: (_) @call.arguments) @call
(function_call_expression function: (name) @label)
(member_call_expression object: (_) @call.receiver name: (_) @call.callee arguments: (_) @call.arguments) @call
(scoped_call_expression scope: (_) @call.receiver name: (_) @call.callee arguments: (_) @call.arguments) @call
(object_creation_expression . (_) @call.callee (arguments) @call.arguments) @call
