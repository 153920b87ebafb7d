<?php

declare(strict_types=1);

namespace Bunkai;

// All at once, so that no autoloader of the solution's is ever asked for them.
foreach (preg_grep('/^[A-Z]/', scandir(__DIR__)) as $bunkaiClass) {
    require __DIR__ . "/$bunkaiClass";
}

// Code for PHP 5 and 7 sets off warnings that do not change what it does.
error_reporting(E_ERROR | E_PARSE | E_COMPILE_ERROR);

// The solution is loaded from here, since its top-level variables must be global.
if (getenv('BUNKAI_SCRIPT') !== false) {
    Loader::open($argv[1], $argv[2], isScript: true);
    $_SERVER['argv'] = $argv = [$argv[1], ...array_slice($argv, 3)];
    $_SERVER['argc'] = $argc = count($argv);
    require Loader::$current->solution();
} else {
    $bunkaiDriver = new Driver();
    Loader::open($argv[1], $argv[2], isScript: false);
    $_SERVER['argv'] = $argv = [$argv[1]];
    $_SERVER['argc'] = $argc = 1;
    try {
        try {
            require Loader::$current->solution();
        } catch (Quit $quit) {
            // A web page is not loaded a statement at a time, but its functions are there all the same.
            Loader::$current->skip($quit);
        }
        $bunkaiDriver->serve(Loader::$current);
    } catch (\Throwable $error) {
        $bunkaiDriver->giveUp($error);
    }
}
