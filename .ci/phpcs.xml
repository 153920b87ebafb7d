<?xml version="1.0"?>
<ruleset name="bunkai">
  <rule ref="PSR12">
    <!-- A starter keeps its records beside the class that uses them. -->
    <exclude name="PSR1.Classes.ClassDeclaration.MultipleClasses"/>
  </rule>
  <!-- These fixtures show that the driver can load code which does not follow PSR-1. -->
  <rule ref="PSR1">
    <exclude-pattern>tests/fixtures/*</exclude-pattern>
  </rule>
</ruleset>
