<?php

declare(strict_types=1);

namespace Bunkai;

/** Stands in for a test framework's classes, so that tests beside a solution do no harm. */
abstract class AbsentFramework
{
}
