<?php

declare(strict_types=1);

namespace Bunkai;

/**
 * Makes a copy of a file safe to load, and keeps every line at its number.
 *
 * A top-level statement that fails is skipped, `exit` throws, and `require` asks the loader.
 */
final class Rewriter
{
    private const LOADER = '\Bunkai\Loader::$current';
    private const CATCH = ' } catch (\Throwable $bunkaiError) { ' . self::LOADER . '->skip($bunkaiError); } ';
    private const REQUIRES = [T_REQUIRE, T_REQUIRE_ONCE, T_INCLUDE, T_INCLUDE_ONCE];
    private const DECLARATIONS = [
        ...Source::TYPES, T_ABSTRACT, T_FINAL, T_READONLY, T_ATTRIBUTE, T_NAMESPACE, T_USE, T_DECLARE, T_CONST,
    ];
    private const CONTINUATIONS = [T_ELSE, T_ELSEIF, T_WHILE];
    private const TEMPLATE_SYNTAX = [T_ENDIF, T_ENDFOR, T_ENDFOREACH, T_ENDWHILE, T_ENDSWITCH, T_OPEN_TAG_WITH_ECHO];

    /** @var list<\PhpToken> Without spaces and comments. Their texts are changed in place. */
    private array $tokens;

    private function __construct(private readonly string $path, \PhpToken ...$tokens)
    {
        $this->tokens = array_values(array_filter($tokens, fn ($it) => !$it->isIgnorable()));
    }

    public static function rewrite(Source $source): string
    {
        try {
            $tokens = \PhpToken::tokenize(self::withSquareOffsets($source->text), TOKEN_PARSE);
        } catch (\CompileError) {
            // Loading it as it is gives the error with its place.
            return $source->text;
        }
        $rewriter = new self($source->path, ...$tokens);
        [$before, $after] = [[], []];
        $rewriter->guardStatements($before, $after);
        $rewriter->redirect($before);
        foreach ($rewriter->tokens as $at => $token) {
            $token->text = ($before[$at] ?? '') . $token->text . ($after[$at] ?? '');
        }
        return implode('', $tokens);
    }

    /** Up to PHP 7, `$text{0}` was another way to write `$text[0]`. */
    private static function withSquareOffsets(string $text): string
    {
        $tokens = \PhpToken::tokenize($text);
        $offsets = [];
        foreach ($tokens as $at => $token) {
            if (Source::is($token, '{', T_CURLY_OPEN, T_DOLLAR_OPEN_CURLY_BRACES)) {
                $isProperty = Source::is($tokens[$at - 2] ?? null, T_OBJECT_OPERATOR);
                $offsets[] = Source::is($token, '{') && ($isProperty && Source::is($tokens[$at - 1], T_STRING)
                    || Source::is($tokens[$at - 1], T_VARIABLE, ']'));
                $token->text = end($offsets) ? '[' : $token->text;
            } elseif (Source::is($token, '}') && array_pop($offsets)) {
                $token->text = ']';
            }
        }
        return implode('', $tokens);
    }

    /**
     * @param array<int, string> $before what to put before a token, by its position
     * @param array<int, string> $after
     */
    private function guardStatements(array &$before, array &$after): void
    {
        if (array_filter($this->tokens, fn ($it) => $it->is(self::TEMPLATE_SYNTAX)) !== []) {
            return;
        }
        for ($at = 0; $at < count($this->tokens); $at++) {
            if ($this->is($at, T_NAMESPACE)) {
                $at = $this->find($at, ';', '{');
            } elseif ($this->startsDeclaration($at)) {
                $at = $this->endOfDeclaration($at);
            } elseif (!$this->is($at, '}', ';', T_INLINE_HTML, T_CLOSE_TAG)) {
                $before[$at] = 'try { ';
                $at = $this->endOfStatement($at);
                if ($this->is($at, T_CLOSE_TAG)) {
                    $before[$at] = ';' . self::CATCH;
                } else {
                    $after[$at] = self::CATCH;
                }
            }
        }
    }

    /** @param array<int, string> $before */
    private function redirect(array &$before): void
    {
        foreach ($this->tokens as $at => $token) {
            if ($token->is([T_DIR, T_FILE])) {
                $token->text = var_export($token->is(T_DIR) ? dirname($this->path) : $this->path, true);
            } elseif ($token->is(T_EXIT)) {
                $token->text = 'throw new \Bunkai\Quit';
            } elseif ($token->is(self::REQUIRES)) {
                $token->text .= ' ' . self::LOADER . '->required(' . var_export(dirname($this->path), true) . ',';
                $end = $this->find($at, ';', ',', T_CLOSE_TAG, ...Source::CLOSERS);
                $before[$end] = ')' . ($before[$end] ?? '');
            }
        }
    }

    private function startsDeclaration(int $at): bool
    {
        return $this->is($at, ...self::DECLARATIONS) || $this->is($at, T_FUNCTION) && !$this->is($at + 1, '(');
    }

    private function endOfDeclaration(int $at): int
    {
        $end = $this->find($at, ';', '{', T_CLOSE_TAG);
        return $this->is($end, '{') ? $this->find($end + 1, '}') : $end;
    }

    /** A block may be a closure's, so it ends a statement only where no expression could go on. */
    private function endOfStatement(int $at): int
    {
        while (true) {
            $end = $this->find($at, ';', '{', T_CLOSE_TAG);
            $end = $this->is($end, '{') ? $this->find($end + 1, '}') : $end;
            $at = $end + 1;
            $isComplete = !$this->is($end, '}') || $this->is($at, '}', T_VARIABLE, T_STRING, ...self::REQUIRES)
                || $this->startsDeclaration($at);
            if ($at >= count($this->tokens) || $isComplete && !$this->is($at, ...self::CONTINUATIONS)) {
                return $end;
            }
        }
    }

    /** The position of the next of these tokens that is not within further brackets. */
    private function find(int $at, int|string ...$kinds): int
    {
        for ($depth = 0; $at < count($this->tokens) - 1 && ($depth > 0 || !$this->is($at, ...$kinds)); $at++) {
            $depth += (int) $this->is($at, ...Source::OPENERS) - (int) $this->is($at, ...Source::CLOSERS);
        }
        return $at;
    }

    private function is(int $at, int|string ...$kinds): bool
    {
        return Source::is($this->tokens[$at] ?? null, ...$kinds);
    }
}
