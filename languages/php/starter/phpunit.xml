<?xml version="1.0" encoding="UTF-8"?>
<phpunit bootstrap="tests/bootstrap.php">
  <testsuites>
    <testsuite name="kata">
      <directory>tests</directory>
    </testsuite>
  </testsuites>
</phpunit>
