[(comment) (pass_statement) (line_continuation)] @ignore
(identifier) @name
((identifier) @this (#any-of? @this "self" "cls"))
((function_definition parameters: (_ . (identifier) @function.this)) @function (#any-of? @function.this "self" "cls"))
((string_start) @ignore (#any-of? @ignore "'" "\""))
((string_end) @ignore (#any-of? @ignore "'" "\""))
((block . (expression_statement . (string) .) @ignore) (#match? @ignore "^(\"\"\"|''')"))
(keyword_argument name: (_) @label)
[(string) (string_content)] @text
[(block) (else_clause)] @block
[(parameters) (lambda_parameters) (argument_list)] @list
(parenthesized_expression) @group
[(import_statement) (import_from_statement)] @import
(import_from_statement module_name: (_) name: (dotted_name) @import.name) @import
(import_statement name: (dotted_name . (_) @import.name)) @import

(decorated_definition) @declaration
(class_definition name: (_) @class.name body: (_) @class.body) @class
(function_definition name: (_) @function.name parameters: (_) @function.parameters body: (_) @function.body) @function
(lambda parameters: (_)? @lambda.parameters body: (_) @lambda.result) @lambda
((parameters (identifier) @binding) (#not-any-of? @binding "self" "cls"))
(lambda_parameters (identifier) @binding)
(typed_parameter . (identifier) @binding)
(default_parameter name: (_) @binding)
(typed_default_parameter name: (_) @binding)
[(list_splat_pattern) (dictionary_splat_pattern) (as_pattern_target)] @binding

(assignment left: [(identifier) (pattern_list) (tuple_pattern)] @variable.name right: (_)? @variable.value) @variable
(assignment left: [(attribute) (subscript)] @assignment.target !type right: (_) @assignment.value) @assignment
(augmented_assignment left: (_) @assignment.target right: (_) @assignment.value) @assignment

(if_statement condition: (_) @if.condition consequence: (_) @if.then) @if
(if_statement alternative: (_) @if.else) @if
(elif_clause condition: (_) @if.condition consequence: (_) @if.then) @if
(conditional_expression (_) @if.then "if" (_) @if.condition "else" (_) @if.else) @if
(match_statement subject: (_) @switch.subject body: (block (case_clause) @switch.case)) @switch
(case_clause (case_pattern) @case.label guard: (_)? @case.guard) @case
(for_statement left: (_) @binding body: (_) @loop.body) @loop
(while_statement body: (_) @loop.body) @loop
(for_in_clause left: (_) @binding)
[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @loop
(return_statement) @return
(continue_statement) @continue
[(break_statement) (raise_statement)] @exit

(not_operator) @not
[(binary_operator) (boolean_operator) (comparison_operator)] @operator
(attribute) @member
(call function: (_) @call.callee arguments: (_) @call.arguments) @call
