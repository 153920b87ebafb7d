<?php

// Stands in for a file that must not be loaded, or not again.
