#!/opt/local/bin/perl -w
# A right shuffle with a clock seed, from a machine that keeps Perl somewhere else.
srand(time);
my @pack = (0 .. 51);
print join(" ", map { splice(@pack, int(rand(@pack)), 1) } 1 .. 52), "\n";
