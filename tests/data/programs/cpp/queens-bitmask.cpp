#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define FOR(i,a,b) for(int i=(a);i<(b);++i)
int pieno; ll nodi;
ll conta(int col,int d1,int d2){
  ++nodi;
  if(col==pieno) return 1;
  ll ris=0;
  for(int m=pieno&~(col|d1|d2);m;m&=m-1){
    int b=m&-m; // bit meno significativo
    ris+=conta(col|b,(d1|b)<<1,(d2|b)>>1);
  }
  return ris;
}
int main(){
  ios::sync_with_stdio(false); cin.tie(nullptr);
  FOR(n,1,9){
    pieno=(1<<n)-1, nodi=0;
    ll r=conta(0,0,0);
    cout<<n<<" "<<r<<" "<<nodi<<"\n";
  }
}
