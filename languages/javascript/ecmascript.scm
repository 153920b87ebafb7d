; What JavaScript and TypeScript have in common. The `code.scm` of each includes it.
(comment) @ignore
(empty_statement) @ignore
[(identifier) (shorthand_property_identifier_pattern)] @name
(shorthand_property_identifier) @shorthand
[(property_identifier) (private_property_identifier)] @label
(this) @this
[(string) (template_string)] @text
(string ["'" "\""] @ignore)
[(statement_block) (class_body) (else_clause)] @block
[(formal_parameters) (arguments)] @list
(parenthesized_expression) @group
(import_statement) @import
(import_statement (import_clause (named_imports (import_specifier !alias) @import.name))) @import
(export_statement (export_clause)) @import
((expression_statement (assignment_expression left: (_) @_to right: [(object) (identifier)])) @import
  (#eq? @_to "module.exports"))
((lexical_declaration (variable_declarator value: (call_expression function: (_) @_callee))) @import
  (#eq? @_callee "require"))

[(lexical_declaration) (variable_declaration)] @declaration
(export_statement declaration: (_)) @declaration
(class_declaration name: (_) @class.name body: (_) @class.body) @class
(function_declaration name: (_) @function.name parameters: (_) @function.parameters body: (_) @function.body) @function
(method_definition name: (_) @function.name parameters: (_) @function.parameters body: (_) @function.body) @function
(function_expression parameters: (_) @lambda.parameters body: (_) @lambda.body) @lambda
(arrow_function parameters: (_) @lambda.parameters) @lambda
(arrow_function parameter: (_) @lambda.parameters @binding) @lambda
(arrow_function body: (statement_block) @lambda.body) @lambda
(arrow_function body: (expression) @lambda.result) @lambda
(catch_clause parameter: (_) @binding)

(variable_declarator name: (_) @variable.name value: (_)? @variable.value) @variable
(assignment_expression left: (_) @assignment.target right: (_) @assignment.value) @assignment
(augmented_assignment_expression left: (_) @assignment.target right: (_) @assignment.value) @assignment
(update_expression argument: (_) @assignment.target) @assignment

(if_statement condition: (_) @if.condition consequence: (_) @if.then alternative: (_)? @if.else) @if
(ternary_expression condition: (_) @if.condition consequence: (_) @if.then alternative: (_) @if.else) @if
(switch_statement value: (_) @switch.subject body: (_ [(switch_case) (switch_default)] @switch.falling)) @switch
(switch_case value: (_) @case.label) @case
(switch_default) @case
(for_in_statement left: (_) @binding body: (_) @loop.body) @loop
(for_statement body: (_) @loop.body) @loop
(while_statement body: (_) @loop.body) @loop
(do_statement body: (_) @loop.body) @loop
(return_statement) @return
(continue_statement) @continue
[(break_statement) (throw_statement)] @exit

(unary_expression operator: "!") @not
(binary_expression) @operator
(member_expression !optional_chain) @member
(call_expression function: (_) @call.callee arguments: (_) @call.arguments) @call
(new_expression constructor: (_) @call.callee arguments: (_) @call.arguments) @call
