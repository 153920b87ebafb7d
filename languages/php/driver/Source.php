<?php

declare(strict_types=1);

namespace Bunkai;

/** A file of the project, as PHP's own tokenizer reads it. */
final class Source
{
    public const TYPES = [T_CLASS, T_INTERFACE, T_TRAIT, T_ENUM];
    public const NAMES = [T_STRING, T_NAME_QUALIFIED, T_NAME_FULLY_QUALIFIED];
    public const OPENERS = ['{', '(', '[', T_CURLY_OPEN, T_DOLLAR_OPEN_CURLY_BRACES, T_ATTRIBUTE];
    public const CLOSERS = ['}', ')', ']'];

    /** @var list<string> The classes and functions that it declares, with their namespaces. */
    public array $declared = [];
    /** @var array<string, true> The classes and functions that it names, as `Names::bare` writes them. */
    public array $names = [];
    /** @var array<string, true> The names that follow `extends` and `implements`. */
    public array $parents = [];
    /** @var array<string, true> The words of its variables and documentation, which hint at types. */
    public array $hints = [];
    /** @var array<string, true> Which of the declared names are functions. */
    private array $functions = [];

    public function __construct(public readonly string $path, public readonly string $text)
    {
        $tokens = \PhpToken::tokenize($text);
        $previous = null;
        foreach ($tokens as $token) {
            $isMember = self::is($previous, T_OBJECT_OPERATOR, T_NULLSAFE_OBJECT_OPERATOR, T_DOUBLE_COLON, T_FUNCTION);
            $previous = $token->isIgnorable() ? $previous : $token;
            if ($token->is(self::NAMES) && !$isMember) {
                $this->names[Names::bare(Names::short($token->text))] = true;
            } elseif ($token->is([T_VARIABLE, T_DOC_COMMENT])) {
                foreach (str_word_count(Names::bare($token->text), 1) as $word) {
                    $this->hints[$word] = $this->hints[rtrim($word, 's')] = true;
                }
            }
        }
        $this->readDeclarations(array_values(array_filter($tokens, fn ($it) => !$it->isIgnorable())));
    }

    /** Whether the token is one of these, and not a piece of text that looks like one. */
    public static function is(?\PhpToken $token, int|string ...$kinds): bool
    {
        return $token !== null && in_array($token->id < 256 ? $token->text : $token->id, $kinds, true);
    }

    /** @param array<string, true> $names */
    public function declaresAny(array $names): bool
    {
        return array_filter($this->declared, fn ($it) => isset($names[Names::bare(Names::short($it))])) !== [];
    }

    /** Whether loading it would declare something twice, which PHP does not survive. */
    public function wouldClash(): bool
    {
        $exists = fn (string $name) => isset($this->functions[$name])
            ? function_exists($name)
            : class_exists($name, false) || interface_exists($name, false) || trait_exists($name, false);
        return array_filter($this->declared, $exists) !== [];
    }

    /** @param list<\PhpToken> $tokens */
    private function readDeclarations(array $tokens): void
    {
        [$namespace, $depth, $top, $isInHeading] = ['', 0, 0, false];
        foreach ($tokens as $at => $token) {
            $next = $tokens[$at + 1] ?? $token;
            $depth += (int) self::is($token, ...self::OPENERS) - (int) self::is($token, ...self::CLOSERS);
            $isInHeading = $token->is([T_EXTENDS, T_IMPLEMENTS]) || $isInHeading && !self::is($token, '{');
            if ($token->is(T_NAMESPACE)) {
                $namespace = $next->is(self::NAMES) ? $next->text . '\\' : '';
                $top = (int) !self::is($tokens[$at + 2] ?? null, ';');
            } elseif ($isInHeading && $token->is(self::NAMES)) {
                $this->parents[Names::bare(Names::short($token->text))] = true;
            } elseif ($token->is(self::TYPES) && $next->is(T_STRING)) {
                $this->declared[] = $namespace . $next->text;
            } elseif ($token->is(T_FUNCTION) && $depth === $top && self::is($tokens[$at + 2] ?? null, '(')) {
                $this->declared[] = $namespace . $next->text;
                $this->functions[$namespace . $next->text] = true;
            }
        }
    }
}
