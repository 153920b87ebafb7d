<?php

declare(strict_types=1);

namespace Bunkai;

/** A value cannot be passed as it is. */
final class Unfit extends \Exception
{
    public function __construct(mixed $value, string $wanted)
    {
        parent::__construct('cannot pass ' . json_encode($value) . " to $wanted");
    }

    /** What the first of the attempts makes that does not find its value unfit. */
    public function unless(callable ...$attempts): mixed
    {
        foreach ($attempts as $attempt) {
            try {
                return $attempt();
            } catch (Unfit) {
                continue;
            }
        }
        throw $this;
    }
}
