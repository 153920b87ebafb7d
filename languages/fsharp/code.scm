[(line_comment) (block_comment) (xml_doc)] @ignore
(identifier) @name
[(string) (format_string) (triple_quoted_string) (verbatim_string) (char)] @text
[(declaration_expression) (sequential_expression) (type_extension_elements)] @block
[(argument_patterns) (unit)] @list
(application_expression (tuple_expression) @list)
(paren_expression) @group
(import_decl) @import
(named_module name: (_) @import) @block
(namespace name: (_) @import) @block

[(type_definition) (member_defn)] @declaration
((attributes) @import (#eq? @import "[<Literal>]"))
(module_defn (identifier) @class.name block: (_) @class.body) @class
(anon_type_defn (type_name) @class.name block: (_) @class.body) @class
(record_type_defn (type_name) @class.name (record_fields) @class.body @block) @class
(record_field . (identifier) @variable.name) @variable
(function_or_value_defn
  (function_declaration_left (identifier) @function.name (argument_patterns) @function.parameters)
  body: (_) @function.result) @function
(method_or_prop_defn
  name: (property_or_ident instance: (_) @function.this method: (_) @function.name) "=" (_) @function.result) @function
(method_or_prop_defn name: (property_or_ident !instance (identifier) @function.name) "=" (_) @function.result) @function
(method_or_prop_defn args: (_) @function.parameters) @function
(fun_expression (argument_patterns) @lambda.parameters "->" (_) @lambda.result) @lambda
(argument_patterns (long_identifier) @binding)
(argument_patterns (identifier_pattern) @binding)
(typed_pattern . (identifier_pattern) @binding)
(repeat_pattern (identifier_pattern) @binding)
(paren_pattern (identifier_pattern) @binding)
(method_or_prop_defn args: (identifier_pattern) @binding)
[(paren_pattern) (typed_pattern)] @group
(method_or_prop_defn args: (paren_pattern (repeat_pattern) @list))

(function_or_value_defn (value_declaration_left (_) @variable.name .) body: (_) @variable.value) @variable
(mutate_expression assignee: (_) @assignment.target value: (_) @assignment.value) @assignment

(if_expression guard: (_) @if.condition then: (_) @if.then) @if
(if_expression [(elif_expression) else: (_)] @if.else) @if
(elif_expression guard: (_) @if.condition then: (_) @if.then) @if
(match_expression . (_) @switch.subject (rules (rule) @switch.case)) @switch
(rule pattern: (_) @case.label guard: (_)? @case.guard) @case
(rule pattern: (cons_pattern) @binding)
(identifier_pattern (long_identifier_or_op) (identifier_pattern) @binding)
(for_expression . (_) @binding "do" (_) @loop.body) @loop
(while_expression "do" (_) @loop.body) @loop

[(infix_expression) (application_expression)] @chain
(infix_op) @sign
[(long_identifier) (dot_expression)] @member
