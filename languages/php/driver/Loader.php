<?php

declare(strict_types=1);

namespace Bunkai;

/** Loads copies of the solution and of the project's files that it needs. */
final class Loader
{
    private const TEST_FRAMEWORKS = '/^(PHPUnit|PhpSpec|Behat|Codeception|Mockery|Prophecy|ApprovalTests)/i';
    private const TOOLS = '/^(php|ext-.*|(phpunit|phpspec|behat|codeception|mockery|squizlabs|phpstan)\/.*)$/';

    /** The rewritten copies call it. */
    public static Loader $current;

    /** @var list<string> Why each top-level statement failed that did. */
    public array $skipped = [];
    /** @var array<string, Source> The files that are loaded, by the paths of their copies. */
    private array $loaded = [];

    private function __construct(
        private readonly string $file,
        private readonly Project $project,
        private readonly bool $isScript,
        private readonly string $workshop,
    ) {
    }

    public static function open(string $file, string $root, bool $isScript): void
    {
        $file = (string) realpath($file);
        self::$current = new self($file, new Project($file, (string) realpath($root)), $isScript, (string) getcwd());
    }

    /** Prepares what Composer would, and gives the path of the solution's copy. */
    public function solution(): string
    {
        $solution = new Source($this->file, (string) file_get_contents('source.txt'));
        $this->project->sources = [$this->file => $solution] + $this->project->sources;
        $manifest = $this->project->manifest();
        $libraries = preg_grep(self::TOOLS, array_keys((array) ($manifest['require'] ?? [])), PREG_GREP_INVERT);
        if ($libraries !== [] && is_file($autoloader = "{$this->project->root}/vendor/autoload.php")) {
            require $autoloader;
        }
        spl_autoload_register($this->autoload(...), prepend: true);
        foreach ((array) ($manifest['autoload']['files'] ?? []) as $path) {
            if (realpath("{$this->project->root}/$path") !== $this->file) {
                require_once $this->required($this->project->root, $path);
            }
        }
        $wasLoadedByComposer = in_array($this->file, get_included_files(), true);
        $copy = $this->copy($solution);
        return $wasLoadedByComposer ? $this->nothing() : $copy;
    }

    /** What to load in place of a file that is required from `folder`. */
    public function required(string $folder, string $path): string
    {
        $root = $this->project->root;
        $found = current(array_filter(["$folder/$path", "$root/$path", $path], is_file(...)));
        $real = $found ? (string) realpath($found) : '';
        if (preg_match('/(^|[\/\\\\])(vendor[\/\\\\]|PHPUnit[\/\\\\])/', $path) === 1) {
            return $found && basename($path) !== 'autoload.php' ? $real : $this->nothing();
        }
        $source = $found
            ? $this->project->sources[$real] ?? new Source($real, (string) file_get_contents($real))
            : $this->project->nearest(fn (Source $it) => strcasecmp(basename($it->path), basename($path)) === 0);
        if ($source === null) {
            return $path;
        }
        return $source->declared !== [] && $this->isLoaded($source) ? $this->nothing() : $this->copy($source);
    }

    public function skip(\Throwable $error): void
    {
        if ($this->isScript && $error instanceof Quit) {
            exit($error->status);
        } elseif ($this->isScript || $error instanceof \CompileError) {
            throw $error;
        }
        $this->skipped[] = Driver::describe($error);
    }

    /** Code without types may name a class that it is given only in a variable, such as `$books`. */
    public function loadWhatIsMentioned(): void
    {
        for ($at = 0; $at < count($this->loaded); $at++) {
            $source = array_values($this->loaded)[$at];
            $wanted = $source->names;
            foreach ($this->project->sources as $other) {
                $isHinted = dirname($other->path) === dirname($this->file) && $other->declaresAny($source->hints);
                if ($other->declaresAny($wanted) || $isHinted && $source->path === $this->file) {
                    $this->tryToLoad($other);
                    $wanted = array_diff_key($wanted, array_flip(array_map(
                        fn (string $name) => Names::bare(Names::short($name)),
                        $other->declared,
                    )));
                }
            }
        }
    }

    /** Loads the files that may extend or implement a type. */
    public function loadHeirsOf(string $type): void
    {
        foreach ($this->project->sources as $source) {
            if (isset($source->parents[Names::bare(Names::short($type))])) {
                $this->tryToLoad($source);
            }
        }
    }

    /** @return list<string> The classes and functions of the files that are loaded, the solution's first. */
    public function declared(): array
    {
        $sources = [$this->project->sources[$this->file], ...array_values($this->loaded)];
        return array_values(array_unique(array_merge(...array_column($sources, 'declared'))));
    }

    private function autoload(string $class): void
    {
        $declares = fn (Source $it) => in_array(strtolower($class), array_map(strtolower(...), $it->declared), true);
        $source = $this->project->nearest($declares);
        if ($source !== null) {
            $this->load($source);
        } elseif (preg_match(self::TEST_FRAMEWORKS, $class) === 1) {
            class_alias(AbsentFramework::class, $class);
        }
    }

    /** A neighbour that is broken matters only once a call needs it. */
    private function tryToLoad(Source $source): void
    {
        try {
            $this->load($source);
        } catch (\Throwable $error) {
            $this->skipped[] = Driver::describe($error);
        }
    }

    private function load(Source $source): void
    {
        if (!$this->isLoaded($source)) {
            require_once $this->copy($source);
        }
    }

    private function isLoaded(Source $source): bool
    {
        return isset($this->loaded[$this->pathOfCopy($source)]) || $source->wouldClash();
    }

    private function copy(Source $source): string
    {
        $path = $this->pathOfCopy($source);
        $this->loaded[$path] = $source;
        // Several drivers may share this folder, and none must read half a file.
        if (!is_file($path)) {
            is_dir(dirname($path)) || mkdir(dirname($path), recursive: true);
            file_put_contents($draft = $path . getmypid(), Rewriter::rewrite($source));
            rename($draft, $path);
        }
        return $path;
    }

    private function pathOfCopy(Source $source): string
    {
        return $this->workshop . '/copies/' . md5($source->path) . '/' . basename($source->path);
    }

    private function nothing(): string
    {
        return __DIR__ . '/nothing.php';
    }
}
