[(line_comment) (block_comment)] @ignore
(identifier) @name
(this_expression) @this
[(string_literal) (multiline_string_literal) (character_literal)] @text
(string_content) @template
[(block) (class_body) (function_body) (companion_object)] @block
[(function_value_parameters) (lambda_parameters) (value_arguments)] @list
[(parenthesized_expression) (when_subject)] @group
(value_argument . (identifier) @label . "=")
[(package_header) (import)] @import
(import (qualified_identifier (identifier) @import.name .) .) @import

(class_declaration name: (_) @class.name (class_body)? @class.body) @class
(object_declaration name: (_) @class.name (class_body)? @class.body) @class
(class_declaration (primary_constructor (class_parameters) @class.body @block)) @class
(class_parameter (identifier) @variable.name) @variable
(function_declaration name: (_) @function.name @label (function_value_parameters) @function.parameters) @function
(function_declaration (function_body . (block) @function.body)) @function
(function_declaration (function_body "=" (_) @function.result)) @function
(lambda_literal (lambda_parameters) @lambda.parameters) @lambda
(lambda_literal (statement) @lambda.inline) @lambda
(parameter . (identifier) @binding)
(lambda_parameters (_) @binding)

(property_declaration (variable_declaration . (identifier) @variable.name)) @variable
(property_declaration (multi_variable_declaration) @variable.name) @variable
(property_declaration "=" (_) @variable.value) @variable
(assignment left: (_) @assignment.target right: (_) @assignment.value) @assignment
(unary_expression argument: (_) @assignment.target operator: ["++" "--"]) @assignment

(if_expression condition: (_) @if.condition ")" . (_) @if.then) @if
(if_expression "else" (_) @if.else) @if
(when_expression (when_subject) @switch.subject) @switch
(when_expression (when_entry) @switch.case @case) @switch
(when_entry condition: (_) @case.label) @case
(for_statement [(variable_declaration) (multi_variable_declaration)] @binding ")" (_) @loop.body) @loop
(while_statement ")" (_) @loop.body) @loop
(return_expression !label) @return
(return_expression label: (_) @ignore) @continue
((identifier) @continue (#eq? @continue "continue"))
((identifier) @exit (#eq? @exit "break"))
(throw_expression) @exit

(unary_expression operator: "!") @not
(binary_expression) @operator
(navigation_expression ".") @member
(call_expression . (_) @call.callee (value_arguments)? @call.arguments) @call
(call_expression . (identifier) @label)
