(comment) @ignore
[(identifier) (constant)] @name
[(simple_symbol) (hash_key_symbol)] @label
[(instance_variable) (class_variable)] @field
(self) @this
[(string) (heredoc_body)] @text
((string "\"" @ignore) @_text (#not-match? @_text "\\\\"))
(do_block ["do" "end"] @ignore)
[(body_statement) (block_body) (then) (else) (do)] @block
[(method_parameters) (block_parameters) (lambda_parameters) (argument_list)] @list
(parenthesized_statements) @group
(return (argument_list) @group)
((call method: (_) @group.mark) @group (#eq? @group.mark "freeze"))
((body_statement (identifier) @import) (#any-of? @import "private" "protected" "module_function"))
((call !receiver method: (_) @_name) @import (#any-of? @_name "require" "require_relative" "private_class_method"))

(class name: (_) @class.name body: (_)? @class.body) @class
(module name: (_) @class.name body: (_)? @class.body) @class
(method name: (_) @function.name parameters: (_)? @function.parameters body: (_)? @function.result) @function
(singleton_method name: (_) @function.name parameters: (_)? @function.parameters body: (_)? @function.result) @function
(block parameters: (_)? @lambda.parameters body: (_)? @lambda.inline) @lambda
(do_block parameters: (_)? @lambda.parameters body: (_)? @lambda.inline) @lambda
(method_parameters (identifier) @binding)
(lambda_parameters (identifier) @binding)
(block_parameters [(identifier) (destructured_parameter)] @binding)
(optional_parameter name: (_) @binding)
(keyword_parameter name: (_) @binding)
[(splat_parameter) (hash_splat_parameter) (block_parameter)] @binding

(assignment left: [(identifier) (constant) (left_assignment_list)] @variable.name right: (_) @variable.value) @variable
(assignment
  left: [(instance_variable) (class_variable) (global_variable) (call) (element_reference)] @assignment.target
  right: (_) @assignment.value) @assignment
(operator_assignment left: (_) @assignment.target right: (_) @assignment.value) @assignment

(if condition: (_) @if.condition consequence: (_)? @if.then alternative: (_)? @if.else) @if
(elsif condition: (_) @if.condition consequence: (_)? @if.then alternative: (_)? @if.else) @if
(unless condition: (_) @if.unless consequence: (_)? @if.then alternative: (_)? @if.else) @if
(if_modifier body: (_) @if.then condition: (_) @if.condition) @if
(unless_modifier body: (_) @if.then condition: (_) @if.unless) @if
(conditional condition: (_) @if.condition consequence: (_) @if.then alternative: (_) @if.else) @if
(case value: (_) @switch.subject) @switch
(case [(when) (else)] @switch.case @case) @switch
(when pattern: (_) @case.label) @case
(for pattern: (_) @binding body: (_) @loop.body) @loop
(while body: (_) @loop.body) @loop
(until body: (_) @loop.body) @loop
(return) @return
(next) @continue
(break) @exit
((call !receiver method: (_) @_name) @exit (#eq? @_name "raise"))

(unary operator: ["!" "not"]) @not
(binary) @operator
(scope_resolution) @member
((call receiver: (_)? @call.receiver method: (_) @call.callee @label arguments: (_)? @call.arguments) @call
  (#not-any-of? @label "freeze" "raise" "require" "require_relative" "private_class_method"))
