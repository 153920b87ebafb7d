<?php

// Loads everything in src/, so that the kata needs no Composer.

declare(strict_types=1);

// A class may extend one whose file has not had its turn yet.
spl_autoload_register(function (string $class): void {
    $file = __DIR__ . '/../src/' . str_replace(['Kata\\', '\\'], ['', '/'], $class) . '.php';
    if (is_file($file)) {
        require_once $file;
    }
});

foreach (glob(__DIR__ . '/../src/*.php') ?: [] as $file) {
    require_once $file;
}
