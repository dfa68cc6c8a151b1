package dev.wordyard.engine.crossword;
final class Tune {
 static double p(String n,double d){return Double.parseDouble(System.getProperty(n,""+d));}
 static final double CROSS=p("cross",10), WORD=p("word",30), HOT=p("hot",8), COLD=p("cold",2), NOISE=p("noise",8), AREA=p("area",0.5), LEN=p("len",1),LNOISE=p("lnoise",6);
 static final double EDGE=p("edge",8);
 static final int RUIN=(int)p("ruin",4), KEEP=(int)p("keep",0), EXTRA=(int)p("extra",6);
}
