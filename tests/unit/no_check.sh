#!/bin/sh
echo 'Skipped: the unit tests need Check and pkg-config; ./bootstrap installs them.'
exit 77
