<?php

declare(strict_types=1);

namespace Bunkai;

/** Lists what a PHP solution offers, and calls it. The protocol is in languages/DRIVERS.md. */
final class Driver
{
    private const MARK = "\n\x1ebunkai ";
    private const ABSENCE = '/^((Class|Interface|Trait) ".*" not found|Call to undefined function )/';

    /** @var resource */
    private $requests;
    /** @var resource Holds the place of standard input, so that a prompt cannot read the requests. */
    private $emptyInput;

    public function __construct()
    {
        $this->requests = fopen('php://fd/0', 'r');
        fclose(STDIN);
        $this->emptyInput = fopen(PHP_OS_FAMILY === 'Windows' ? 'NUL' : '/dev/null', 'r');
        register_shutdown_function($this->reportFatalError(...));
    }

    public function serve(Loader $loader): void
    {
        $loader->loadWhatIsMentioned();
        $listing = new Listing($loader);
        $constants = array_keys($listing->constants);
        $this->reply(['entries' => $listing->entries(), 'constants' => $constants, 'skipped' => $loader->skipped]);
        while (($line = fgets($this->requests)) !== false) {
            try {
                $this->reply(['value' => (new Request($listing))->answer(json_decode($line, true))]);
            } catch (\Throwable $error) {
                $this->reply(['error' => self::describe($error), 'kind' => self::kindOf($error)]);
            }
        }
    }

    public function giveUp(\Throwable $error): void
    {
        $this->reply(['error' => self::describe($error)]);
    }

    public static function describe(\Throwable $error): string
    {
        if ($error instanceof Unfit) {
            return $error->getMessage();
        }
        $message = preg_replace('/, called in .*/', '', $error->getMessage());
        $advice = preg_match(self::ABSENCE, $message) ? '; if it is a library\'s, run `composer install`' : '';
        $name = $error instanceof Quit ? 'exit' : $error::class;
        return "$name: $message" . self::place($error->getFile(), $error->getLine()) . $advice;
    }

    private static function place(string $file, int $line): string
    {
        return dirname($file) === __DIR__ ? '' : ' (' . basename($file) . ", line $line)";
    }

    private static function kindOf(\Throwable $error): string
    {
        return match (true) {
            $error instanceof Unfit => 'unfit',
            $error instanceof \CompileError => 'missing',
            $error::class === \Error::class => match (true) {
                preg_match(self::ABSENCE, $error->getMessage()) === 1 => 'missing',
                str_starts_with($error->getMessage(), 'Maximum call stack size') => 'stack',
                default => 'mismatch',
            },
            $error instanceof \TypeError => 'mismatch',
            default => 'raised',
        };
    }

    /** PHP cannot catch these: a class that does not compile, or the end of the memory. */
    private function reportFatalError(): void
    {
        ini_set('memory_limit', '-1');
        $error = error_get_last();
        if ($error !== null && ($error['type'] & (E_ERROR | E_COMPILE_ERROR)) !== 0) {
            $kind = str_starts_with($error['message'], 'Allowed memory size') ? 'memory' : 'missing';
            $this->reply(['error' => $error['message'] . self::place($error['file'], $error['line']), 'kind' => $kind]);
        }
    }

    /** @param array<string, mixed> $message */
    private function reply(array $message): void
    {
        for ($level = ob_get_level(); $level > 0; $level--) {
            ob_end_flush();
        }
        $flags = JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE;
        echo self::MARK, json_encode($message, $flags), "\n";
    }
}
