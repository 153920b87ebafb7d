<?php

declare(strict_types=1);

namespace Bunkai;

/** Is thrown in place of `exit` and `die`, which would end the driver too. */
final class Quit extends \Error
{
    public function __construct(public readonly mixed $status = 0)
    {
        parent::__construct((string) $status);
    }
}
