<?php

declare(strict_types=1);

namespace Bunkai;

/** The solution's neighbours, found without Composer. */
final class Project
{
    /** A solution may lie in a home folder, all of which is not its project. */
    private const MOST_ENTRIES = 5000;
    private const LARGEST_FILE = 1 << 20;
    private const NOT_ITS_OWN = '/^(\..*|vendor|node_modules|tests?|specs?|(?-i).*(Test|Spec)\.php)$/i';

    /** @var array<string, Source> By their real paths, the nearest to the solution first. */
    public array $sources = [];

    public function __construct(string $solution, public readonly string $root)
    {
        $seen = 0;
        $folders = [dirname($solution)];
        for ($at = 0; $at < count($folders) && $seen < self::MOST_ENTRIES; $at++) {
            foreach (preg_grep(self::NOT_ITS_OWN, scandir($folders[$at]) ?: [], PREG_GREP_INVERT) as $name) {
                $seen++;
                $path = $folders[$at] . DIRECTORY_SEPARATOR . $name;
                if (is_dir($path) && !is_link($path) && !in_array($path, $folders, true)) {
                    $folders[] = $path;
                } elseif (str_ends_with($name, '.php') && is_file($path) && filesize($path) < self::LARGEST_FILE) {
                    $this->sources[realpath($path)] = new Source(realpath($path), (string) file_get_contents($path));
                }
            }
            // Only when all below a folder has been read does the search go on above it.
            $top = min($folders);
            if ($at === count($folders) - 1 && strlen($top) > strlen($root)) {
                $folders[] = dirname($top);
            }
        }
    }

    /** @return array<string, mixed> What composer.json says, if there is one. */
    public function manifest(): array
    {
        $file = "$this->root/composer.json";
        return is_file($file) ? (array) json_decode((string) file_get_contents($file), true) : [];
    }

    /** The nearest source that suits. */
    public function nearest(callable $suits): ?Source
    {
        return current(array_filter($this->sources, $suits)) ?: null;
    }
}
